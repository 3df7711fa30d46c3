add_executable(queens-plain-count plain_count.cpp)
target_link_libraries(queens-plain-count PRIVATE queens_count)

if(benchmark_FOUND)
  add_executable(queens-bench-engine engine.cpp)
  target_link_libraries(queens-bench-engine PRIVATE queens::backtrack benchmark::benchmark)
endif()

add_executable(queens-bench-coordinator coordinator.cpp)
target_link_libraries(queens-bench-coordinator PRIVATE queens_ledger)
