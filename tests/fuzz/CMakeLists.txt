# Elsewhere it is only compiled, so that it can't go stale and can be linted.
add_library(fuzz_target OBJECT readers.cpp)
target_link_libraries(fuzz_target PRIVATE queens_internal)

if(QUEENS_SANITIZE MATCHES fuzzer)
  file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/formats/read/*.cpp)
  set(helpers api/request.cpp board/checker.cpp board/classics/problems.cpp formats/notation.cpp
              game/game.cpp game/saved.cpp support/decimal.cpp support/text.cpp support/workers.cpp)
  list(TRANSFORM helpers PREPEND ${PROJECT_SOURCE_DIR}/src/)
  add_executable(fuzz-readers readers.cpp ${readers} ${helpers})
  queens_unify(fuzz-readers)
  target_include_directories(fuzz-readers PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(fuzz-readers PRIVATE fmt::fmt)
endif()
