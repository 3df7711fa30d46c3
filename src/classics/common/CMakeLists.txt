queens_part(classics_common USES replay LINKS nlohmann_json::nlohmann_json)
target_include_directories(queens_classics_common SYSTEM PUBLIC ${BOOST_INCLUDE_DIR})
