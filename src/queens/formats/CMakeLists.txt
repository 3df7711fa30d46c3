queens_part(formats USES board LINKS nlohmann_json::nlohmann_json)
