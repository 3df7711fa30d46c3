queens_part(classics_common USES text)
target_include_directories(queens_classics_common SYSTEM PUBLIC ${BOOST_INCLUDE_DIR})
