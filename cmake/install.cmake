# What `cmake --install` puts in place, and the Debian package of it.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ninefold)

function(install_part part)
  set_target_properties(ninefold_${part} PROPERTIES EXPORT_NAME ${part})
  install(TARGETS ninefold_${part} EXPORT ninefold-${part} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ninefold-${part} NAMESPACE ninefold:: DESTINATION ${package_dir})
endfunction()

install_part(core)
if(NINEFOLD_MODELS)
  install_part(models)
endif()
install(DIRECTORY include/ninefold TYPE INCLUDE)
# Every release keeps the interface of those before it.
write_basic_package_version_file(ninefold-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/ninefold-config.cmake cmake/ninefold-libraries.cmake
              ${PROJECT_BINARY_DIR}/ninefold-config-version.cmake DESTINATION ${package_dir})
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES README.md LICENSE NOTICE TYPE DOC)
install(DIRECTORY docs examples po TYPE DOC)

if(NOT NINEFOLD_CLI)
  return()
endif()

set(data ${CMAKE_INSTALL_DATADIR})
set(made ${PROJECT_BINARY_DIR}/cli)
install(TARGETS ninefold)
install(TARGETS ninefold_canvas ninefold_coin LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/ninefold)
install(FILES ${made}/man/ninefold.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/bash/ninefold DESTINATION ${data}/bash-completion/completions)
install(FILES ${made}/zsh/_ninefold DESTINATION ${data}/zsh/vendor-completions)
install(FILES ${made}/fish/ninefold.fish DESTINATION ${data}/fish/vendor_completions.d)

set(page ${PROJECT_SOURCE_DIR}/build/ninefold.html)
install(FILES ${page} DESTINATION ${data}/ninefold OPTIONAL)
install(CODE "if(NOT EXISTS \"${page}\")
  message(WARNING \"The page is left out, so `ninefold play` will not work. Run `make page` first.\")
endif()")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Ninefold project")
set(CPACK_PACKAGE_DESCRIPTION "A command line, a page that runs offline, and a C++ library,
for grids from 4x4 to 36x36.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-noto-core)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei, heif-gdk-pixbuf, webp-pixbuf-loader, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libfmt-dev, libpugixml-dev, libcsv-dev, libgumbo-dev, zlib1g-dev, libcadical-dev, coinor-libcbc-dev, parallel")
include(CPack)
