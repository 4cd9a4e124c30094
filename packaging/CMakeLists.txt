include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR}/walkover)

add_executable(write_pages completions.cpp manual_page.cpp write_pages.cpp)
target_link_libraries(write_pages PRIVATE cli)
# The prefix may still be chosen when installing, so the manual page names none.
target_compile_definitions(write_pages PRIVATE WALKOVER_DATA="PREFIX/${data}" WALKOVER_DOCS="PREFIX/${CMAKE_INSTALL_DOCDIR}")
add_custom_command(OUTPUT walkover.1.gz walkover.bash _walkover COMMAND write_pages COMMAND gzip -9nf walkover.1
                   DEPENDS write_pages VERBATIM)
add_custom_target(pages ALL DEPENDS walkover.1.gz walkover.bash _walkover)

set(root ${PROJECT_SOURCE_DIR})
set(here ${CMAKE_CURRENT_BINARY_DIR})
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
install(FILES ${root}/README.md TYPE DOC)
install(FILES ${root}/LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGING_INSTALL_PREFIX /usr)
set(CPACK_PACKAGE_CONTACT "The walkover project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "chess results importer that tells forfeits from played games")
set(CPACK_PACKAGE_DESCRIPTION "walkover reads PGN and federation crosstables, decides by rules what happened
in every pairing, and loads the games into PostgreSQL.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Its programs make the private server.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "postgresql (>= 14)")
include(CPack)
