#include "input/encoding.hpp"

#include <gmock/gmock.h>
#include <unicode/ucnv.h>

#include "model/error.hpp"

namespace walkover {
namespace {

using namespace std::string_view_literals;
using testing::AllOf;
using testing::HasSubstr;

std::string encode(const std::string& text, const char* encoding) {
  std::string bytes(text.size() * 4 + 4, ' ');
  UErrorCode status = U_ZERO_ERROR;
  bytes.resize(
      ucnv_convert(encoding, "UTF-8", bytes.data(), static_cast<int>(bytes.size()), text.c_str(), -1, &status));
  return bytes;
}

TEST(Encoding, UnicodeNeedsNoFinding) {
  const std::string text = "[White \"Möwe, Jörn 𝄞\"]\n";
  for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
    for (const std::string mark : {"", "\uFEFF"}) {
      const DecodedText decoded = decode(encode(mark + text, encoding));
      EXPECT_EQ(decoded.text, text);
      EXPECT_EQ(decoded.encoding, encoding);
      EXPECT_TRUE(decoded.findings.empty());
    }
  }
}

TEST(Encoding, ADeclaredCharsetDecidesBeforeAnyGuess) {
  const std::string name = encode("Šorrel, Miloš", "windows-1250");
  const auto read = [&name](const std::string& markup, const char* option, const char* charset) {
    const DecodedText decoded = decode(markup + name, option, charset);
    EXPECT_TRUE(decoded.findings.empty()) << markup;
    return decoded.encoding;
  };
  EXPECT_EQ(read("<META Charset = 'Windows-1250'>", "", ""), "windows-1250");
  EXPECT_EQ(read("<meta http-equiv=Content-Type content=\"text/html; charset=cp1250\">", "", ""), "windows-1250");
  EXPECT_EQ(read("<?xml version='1.0' encoding='windows-1250'?>", "", "no-such-charset"), "windows-1250");
  EXPECT_EQ(read("<!-- <meta charset=koi8-r> --><meta charset=latin1>", "", ""), "windows-1252");
  EXPECT_EQ(read("<meta charset=koi8-r>", "", "windows-1250"), "windows-1250");
  EXPECT_EQ(read("<meta charset=koi8-r>", "windows-1250", "cp850"), "windows-1250");
}

TEST(Encoding, ADeclarationThatTheBytesDisproveIsIgnored) {
  EXPECT_THAT(decode("<meta charset=windows-1250>Šorrel", "", "latin1").text, HasSubstr("Šorrel"));
  for (const std::string charset : {"utf-8", "utf-16", "utf-7", "cp037"}) {
    EXPECT_THAT(decode("<meta charset=" + charset + ">M\xFCller, K\xE4the").text, HasSubstr("Müller")) << charset;
  }
}

TEST(Encoding, AGuessedEncodingIsNamedInAnAdvice) {
  const std::pair<const char*, const char*> samples[] = {{"windows-1252", "Möwe, Jörn\nSøren Ærø\nHélène Muñoz ½-½\n"},
                                                         {"ISO-8859-1", "Müller, Käthe\n"},
                                                         {"windows-1251", "Берёзов, Иван\nОльхина, Анна\n"},
                                                         {"KOI8-R", "Березов, Иван\nОльхина, Анна\n"},
                                                         {"IBM866", "Березов, Иван\nОльхина, Анна\n"},

                                                         {"ISO-8859-7", "Πλατανάκης, Νίκος\nΕλάτου, Μαρία\n"},
                                                         {"ISO-8859-9", "Çınaroğlu, Barış\nKayın, Ayşe\n"},
                                                         {"windows-1256", "محمد النخيل\nعبد الله الزيتون\n"}};
  for (const auto& [encoding, text] : samples) {
    const DecodedText decoded = decode(encode(text, encoding));
    EXPECT_EQ(decoded.text, text);
    EXPECT_EQ(decoded.encoding, encoding);
    ASSERT_EQ(decoded.findings.size(), 1U);
    EXPECT_EQ(decoded.findings[0].code, "legacy_encoding");
    EXPECT_THAT(decoded.findings[0].message, AllOf(HasSubstr(encoding), HasSubstr("--encoding")));
  }
}

TEST(Encoding, BytesThatFitNoEncodingAreReplacedWithAnAdvice) {
  const DecodedText decoded = decode("a\x81");
  EXPECT_EQ(decoded.text, "a\uFFFD");
  EXPECT_EQ(decoded.findings.at(0).code, "damaged_text");
}

TEST(Encoding, JoinedFilesKeepBothKindsOfLine) {
  EXPECT_EQ(decode("Möwe\nJ\xF6rn\n").text, "Möwe\nJörn\n");
}

TEST(Encoding, ADeclaredOneIsObeyed) {
  const DecodedText decoded = decode("\xDF", "cp1251");
  EXPECT_EQ(decoded.text, "Я");
  EXPECT_TRUE(decoded.findings.empty());
  EXPECT_EQ(decode("a\xFF", "utf8").findings.at(0).code, "damaged_text");
  EXPECT_THROW(decode("a", "klingon"), Failure);
}

TEST(Encoding, NulBecomesASpaceWithAFinding) {
  const DecodedText decoded = decode("one\ntwo\0three"sv);
  EXPECT_EQ(decoded.text, "one\ntwo three");
  EXPECT_EQ(decoded.findings.at(0).code, "nul_bytes");
  EXPECT_EQ(decoded.findings.at(0).line, 2U);
}

TEST(Encoding, ACharacterMayLieAcrossBlocks) {
  const std::string_view text = "aé€𝄞b";
  for (std::size_t cut = 0; cut <= text.size(); ++cut) {
    EncodingSurvey survey;
    survey.add(text.substr(0, cut));
    survey.add(text.substr(cut));
    EXPECT_EQ(survey.conclude("").name, "UTF-8") << cut;
  }
  EXPECT_EQ(decode("Ren\xE9").text, "René");
}

TEST(NamedEncoding, BytesThatItLacksAreReportedWithTheirLine) {
  const DecodedText decoded = decode("Ann\nJ\xF6rn\n", "ascii");
  ASSERT_EQ(decoded.findings.size(), 1U);
  EXPECT_EQ(decoded.findings[0].code, "damaged_text");
  EXPECT_EQ(decoded.findings[0].line, 2U);
  EXPECT_TRUE(decode("Ann\nJ\xF6rn\n", "latin1").findings.empty());
}

}  // namespace
}  // namespace walkover
