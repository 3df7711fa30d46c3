# The language, the warnings and the sanitizers, for our own targets alone.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow>")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC bug 105329: a false alarm inside std::string.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16
   AND PROJECT_IS_TOP_LEVEL AND QUEENS_LIBRARY)
  message(FATAL_ERROR "Clang ${CMAKE_CXX_COMPILER_VERSION} can't compile C++20's ranges. "
                      "Use Clang 16 or later, or GCC 12 or later.")
endif()

# Another project may have chosen no build type, and an unoptimised counter is of no use to it.
add_compile_options($<$<AND:$<COMPILE_LANGUAGE:CXX>,$<CONFIG:>>:-O2>)

if(EMSCRIPTEN)
  # The page must be small, so only the searches are compiled for speed.
  string(JOIN "$<SEMICOLON>" hot queens_board queens_count queens_search queens_game)
  add_compile_options(-msimd128 -fwasm-exceptions
                      "$<IF:$<IN_LIST:$<TARGET_PROPERTY:NAME>,${hot}>,-O2,-Oz>")
  add_link_options(-msimd128 -fwasm-exceptions)
endif()

if(QUEENS_SANITIZE)
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:CXX>:-fsanitize=${QUEENS_SANITIZE};-fno-sanitize-recover=all>")
  # GCC's manual warns that sanitizers cause false alarms of this kind.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${QUEENS_SANITIZE})
endif()
if(QUEENS_SANITIZE MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The same checks, as calls, compile in under half the time. They run slower, so the targets that
  # hold the searches keep theirs inline.
  string(JOIN "$<SEMICOLON>" hot queens_base queens_board queens_count queens_search test_support)
  set(searches "$<IN_LIST:$<TARGET_PROPERTY:NAME>,${hot}>")
  add_compile_options("$<$<NOT:${searches}>:-Og;--param=asan-instrumentation-with-call-threshold=0>")
  # Tracking scopes keeps the kernels' vectors out of registers, which doubles their time.
  set(kernels "$<STREQUAL:$<TARGET_PROPERTY:NAME>,queens_count>")
  add_compile_options("$<${kernels}:-fno-sanitize-address-use-after-scope>")
  # These cost a quarter of the compiler's time, for faults that mostly end the program anyway.
  add_compile_options(-fno-sanitize=null,alignment,vptr,object-size)
endif()

# Before version 20, libc++ has std::stop_token and std::jthread only on request. The public headers
# use them, so the targets pass this on to their users.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <stop_token>\nint main() { std::stop_source source; }"
                          QUEENS_HAS_STOP_TOKEN)
add_library(queens_language INTERFACE)
target_compile_features(queens_language INTERFACE cxx_std_20)
if(NOT QUEENS_HAS_STOP_TOKEN)
  set(experimental $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fexperimental-library>)
  target_compile_options(queens_language INTERFACE $<$<COMPILE_LANGUAGE:CXX>:${experimental}>)
  target_link_options(queens_language INTERFACE ${experimental})
endif()
