# What the library needs, for WebAssembly. scripts/web drives this build.
#
# The C++ libraries are used as headers alone, and are the host's own. They are linked into a folder
# of their own, since the rest of the host's headers are for another processor. The two C libraries
# are compiled from their sources.
set(QUEENS_C_SOURCES "" CACHE PATH "A folder with the sources of utf8proc and libcsv")

set(host_headers ${PROJECT_BINARY_DIR}/host-headers)
file(MAKE_DIRECTORY ${host_headers})
foreach(library boost fmt hwy nlohmann)
  find_path(${library}_PARENT ${library} REQUIRED NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH
            PATHS /usr/include /usr/local/include /opt/homebrew/include)
  file(CREATE_LINK ${${library}_PARENT}/${library} ${host_headers}/${library} SYMBOLIC)
endforeach()
set(BOOST_INCLUDE_DIR ${host_headers})
foreach(target fmt::fmt hwy::hwy nlohmann_json::nlohmann_json)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${host_headers})
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)

enable_language(C)
function(queens_c_library prefix name)
  file(GLOB source ${QUEENS_C_SOURCES}/${name}-*/${name}.c)
  if(NOT source)
    message(FATAL_ERROR "QUEENS_C_SOURCES has no ${name}-VERSION/${name}.c")
  endif()
  add_library(${name} STATIC ${source})
  target_compile_options(${name} PRIVATE -w)
  cmake_path(GET source PARENT_PATH folder)
  set(${prefix}_LIBRARY ${name} PARENT_SCOPE)
  set(${prefix}_INCLUDE_DIR ${folder} PARENT_SCOPE)
endfunction()
queens_c_library(UTF8PROC utf8proc)
queens_c_library(CSV libcsv)

# Boost before 1.81 uses a class that libc++ has dropped.
add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE)
