function(add_example name output)
  add_executable(example_${name} ${name}.cpp)
  set_target_properties(example_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(example_${name} PRIVATE queens::backtrack)
  add_test(NAME example.${name} COMMAND example_${name})
  set_tests_properties(example.${name} PROPERTIES PASS_REGULAR_EXPRESSION "^${output}\n$")
endfunction()

add_example(n_queens "0 4 7 5 2 6 1 3 is the first of 92")
add_example(replay "4 solutions")
target_link_libraries(example_replay PRIVATE queens::queens)
add_example(sudoku
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179\nunique")
add_example(knapsack "worth 15")
