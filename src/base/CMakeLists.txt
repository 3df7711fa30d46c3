queens_part(base)
target_include_directories(queens_base PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(queens_base PUBLIC queens::backtrack fmt::fmt)
