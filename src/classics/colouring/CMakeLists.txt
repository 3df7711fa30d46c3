queens_part(colouring USES classics_common sat LINKS nlohmann_json::nlohmann_json)
