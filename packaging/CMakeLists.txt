include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR}/walkover)

# A Debian package must name an address. This one is in a reserved domain, and takes no mail.
set(WALKOVER_MAINTAINER "The walkover project <maintainer@walkover.invalid>" CACHE STRING "The package's maintainer")

add_executable(write_pages completions.cpp manual_page.cpp write_pages.cpp)
target_link_libraries(write_pages PRIVATE product)
set_target_properties(write_pages PROPERTIES UNITY_BUILD ${WALKOVER_UNITY})
# The prefix may still be chosen when installing, so the manual page names none.
target_compile_definitions(write_pages PRIVATE WALKOVER_DATA="PREFIX/${data}" WALKOVER_DOCS="PREFIX/${CMAKE_INSTALL_DOCDIR}")
add_custom_command(OUTPUT walkover.1.gz walkover.bash _walkover COMMAND write_pages COMMAND gzip -9nf walkover.1
                   DEPENDS write_pages VERBATIM)
add_custom_command(
  OUTPUT changelog
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/changelog.sh ${PROJECT_SOURCE_DIR}/CHANGELOG.md "${WALKOVER_MAINTAINER}" changelog
  DEPENDS changelog.sh ${PROJECT_SOURCE_DIR}/CHANGELOG.md
  VERBATIM)
add_custom_command(OUTPUT changelog.gz COMMAND gzip -9nfk changelog DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/changelog VERBATIM)
add_custom_target(pages ALL DEPENDS walkover.1.gz walkover.bash _walkover changelog.gz)

set(root ${PROJECT_SOURCE_DIR})
set(here ${CMAKE_CURRENT_BINARY_DIR})
# Debian's hardening: resolve all symbols at start, so that their table can be made read-only.
target_link_options(walkover PRIVATE LINKER:-z,relro,-z,now)
install(TARGETS walkover)
install(FILES ${here}/walkover.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/walkover.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME walkover)
# zsh looks in site-functions under /usr/local, and Debian's in vendor-completions under /usr.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES \"(^|/)usr$\")
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${here}/_walkover\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")")
install(DIRECTORY ${root}/config/systemd/ DESTINATION lib/systemd/system)
install(DIRECTORY ${root}/config ${root}/examples ${root}/schema DESTINATION ${data})
install(DIRECTORY ${root}/docs TYPE DOC)
install(FILES ${root}/README.md ${root}/CHANGELOG.md ${here}/changelog.gz TYPE DOC)
install(FILES ${root}/LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGING_INSTALL_PREFIX /usr)
set(CPACK_PACKAGE_CONTACT "${WALKOVER_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "chess results importer that tells forfeits from played games")
set(CPACK_PACKAGE_DESCRIPTION "walkover reads PGN and federation crosstables, decides by rules what happened
in every pairing, and loads the games into PostgreSQL.")
set(CPACK_STRIP_FILES ON)
# The modes in the package must not depend on the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                                                WORLD_EXECUTE)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The private server is made with PostgreSQL's own programs. Gnumeric's ssconvert reads .xls, and pdftotext PDF.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "postgresql (>= 14), gnumeric, poppler-utils (>= 22.03)")
include(CPack)
