set(readers queens_classics queens_formats queens_game)
if(QUEENS_SANITIZE MATCHES fuzzer)
  add_executable(fuzz-readers readers.cpp)
  target_link_libraries(fuzz-readers PRIVATE ${readers})
else()
  # Elsewhere it is only compiled, so that it can't go stale and can be linted.
  add_library(fuzz_target OBJECT readers.cpp)
  target_link_libraries(fuzz_target PRIVATE ${readers})
endif()
