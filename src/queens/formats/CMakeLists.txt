queens_part(formats USES board picture LINKS nlohmann_json::nlohmann_json)
