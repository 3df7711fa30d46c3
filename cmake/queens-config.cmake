# For find_package(queens): the targets queens::backtrack and, if it was built, queens::queens.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/queens-targets.cmake)

foreach(queens_component ${queens_FIND_COMPONENTS})
  if(TARGET queens::${queens_component})
    set(queens_${queens_component}_FOUND TRUE)
  elseif(queens_FIND_REQUIRED_${queens_component})
    set(queens_FOUND FALSE)
    set(queens_NOT_FOUND_MESSAGE "this installation has no queens::${queens_component}")
  endif()
endforeach()
