add_executable(queens-plain-count plain_count.cpp)
target_link_libraries(queens-plain-count PRIVATE queens_internal)
