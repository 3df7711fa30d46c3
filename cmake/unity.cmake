# Compiles each folder of a target's sources as one unit. Most of a file's time goes on the standard
# headers, so this more than halves the build and the lint. It is only a speed-up: every file also
# compiles alone. If two files' private names clash, set SKIP_UNITY_BUILD_INCLUSION on one.
function(queens_unify target)
  if(NOT QUEENS_UNITY)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    if(NOT EXISTS ${source})  # The build will generate it.
      continue()
    endif()
    # A vector kernel includes itself once for each instruction set, and curses has macros.
    file(STRINGS ${source} stands_alone REGEX "^#include <(hwy/foreach_target|curses).h>")
    if(NOT stands_alone)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      # Clang's analyzer looks into included sources only if the unit's name has this word.
      string(MAKE_C_IDENTIFIER UnifiedSource/${folder} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
