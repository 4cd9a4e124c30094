# Writes OUTPUT, a C++ file that holds each of FILES, so that the binary needs nothing beside it.
list(SORT FILES)
set(entries "")
foreach(path IN LISTS FILES)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "      {\"${path}\", \"${escaped}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"input/builtin.hpp\"

const std::vector<walkover::BuiltinFile>& walkover::builtin_files() {
  static const std::vector<BuiltinFile> files = {
${entries}  };
  return files;
}
")
