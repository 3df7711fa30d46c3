file(GLOB page_files CONFIGURE_DEPENDS page/*)
add_custom_command(
  OUTPUT page_template.cpp
  COMMAND ${CMAKE_COMMAND} -DPAGE=${CMAKE_CURRENT_SOURCE_DIR}/page -DOUTPUT=page_template.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
  DEPENDS ${page_files} ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
queens_part(replay SOURCES ${sources} page_template.cpp USES picture
            LINKS nlohmann_json::nlohmann_json)
