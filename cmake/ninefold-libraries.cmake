# Some of the libraries that Ninefold links have no CMake package. This file makes targets of them,
# both for the build and for the installed package, which so holds no path of the machine that built it.

# Defines the target ninefold::<name> as the first library found of the further names, if any is.
function(ninefold_find_library name)
  find_library(NINEFOLD_${name}_LIBRARY NAMES ${ARGN})
  if(NINEFOLD_${name}_LIBRARY AND NOT TARGET ninefold::${name})
    add_library(ninefold::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(ninefold::${name} PROPERTIES IMPORTED_LOCATION ${NINEFOLD_${name}_LIBRARY})
  endif()
endfunction()

ninefold_find_library(csv csv)
ninefold_find_library(cadical cadical)
# Gumbo is linked statically where it can be, so that no start loads it and the wheel does not need it.
ninefold_find_library(gumbo libgumbo.a gumbo)
if(TARGET ninefold::gumbo AND LINUX)
  # Debian's archive can go into a shared library only if that does not export its symbols.
  set_target_properties(ninefold::gumbo PROPERTIES INTERFACE_LINK_LIBRARIES -Wl,--exclude-libs,libgumbo.a)
endif()
