queens_part(text USES base LINKS nlohmann_json::nlohmann_json ${UTF8PROC_LIBRARY} ${CSV_LIBRARY})
target_include_directories(queens_text SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR} ${CSV_INCLUDE_DIR})
