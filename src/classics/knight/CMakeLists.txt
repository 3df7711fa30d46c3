queens_problem()
