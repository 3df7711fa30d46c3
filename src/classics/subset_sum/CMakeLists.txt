queens_part(subset_sum USES classics_common LINKS nlohmann_json::nlohmann_json)
