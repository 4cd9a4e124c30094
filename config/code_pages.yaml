# The code pages that a file which is not Unicode may be in. Windows-1252 stands unless another reads clearly better.
#
# letters:   the frequent letters outside ASCII, in lower case
# telltales: runs of letters that are common in names in this page and are gibberish in the others

windows-1252:
  letters: &western àáâãäåæçèéêëíîïðñóôõöøúüýßšž
  telltales: [ão, ña, ño, ñe, ør, øl, ère, ður]
windows-1250:
  letters: áâäăąćčçďđéęěëíîłľńňóôöőřśşšţťúůüűýźżžß
  telltales: [ić, ič, ča, če, či, čí, čk, řá, ří, ře, ři, ař, ář, ně, vě, ěk, ńs, ła, ło, eł]
windows-1254:
  letters: âçğıöşü
  telltales: [oğl, oğa, ağ, aş, eş, iş, uş, üş, ış, ıl, ın, ır]
IBM850:
  letters: *western
  telltales: [ão, ña, ño, ñe, ør, øl, ère, ður]
windows-1251:
  letters: &russian абвгдеиклмнопрстуяйчі
  telltales: &russian_telltales [ов, ев, ин, ич, ий, ей, ва, ан, ко, ст, ро, ер, ал, ен]
KOI8-R:
  letters: *russian
  telltales: *russian_telltales
IBM866:
  letters: *russian
  telltales: *russian_telltales
windows-1253:
  letters: αάβγδεέηήιίκλμνοόπρσςτυύχω
  telltales: [ος, ης, ας, "οσ ", "ησ ", "ασ ", ου, ού, ακ, άκ, πα, νι, αν, ικ, ντ]
windows-1255:
  letters: אבגדהויכלמםנןסקרשת
  telltales: [ים, ות, וב, "ן ", "ה ", רי, ני, לי]
windows-1256:
  letters: اأبةتحدرسعفقكلمنهوي
  telltales: [ال, مح, حم, مد, عب, بد, "ة ", لي, ين, ان]
