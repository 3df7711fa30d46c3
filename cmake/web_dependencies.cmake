# What the library needs, for WebAssembly. scripts/web drives this build.
#
# The C++ libraries are used as headers alone, and are the host's own. They are linked into a folder
# of their own, since the rest of the host's headers are for another processor. utf8proc is
# compiled from its source, which is in UTF8PROC_INCLUDE_DIR.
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
add_library(utf8proc STATIC ${UTF8PROC_INCLUDE_DIR}/utf8proc.c)
target_compile_options(utf8proc PRIVATE -w)
set(UTF8PROC_LIBRARY utf8proc)

# Boost before 1.81 uses a class that libc++ has dropped.
add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE)
