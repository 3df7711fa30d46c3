queens_part(cluster USES ledger)
