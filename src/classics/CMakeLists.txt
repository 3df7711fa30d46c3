# Every problem, for the backtrack program.
add_library(queens_classics INTERFACE)

add_subdirectory(common)
foreach(problem colouring knight maze subset_sum)
  add_subdirectory(${problem})
  target_link_libraries(queens_classics INTERFACE queens_${problem})
endforeach()
