queens_part(game USES formats search LINKS nlohmann_json::nlohmann_json)
