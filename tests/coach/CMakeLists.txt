twenty48_add_tests(coach
    SOURCES ../benchmarks/coach/people.cpp ../benchmarks/coach/planted_habits.cpp
    LIBRARIES Twenty48::Coach
)

add_subdirectory(../benchmarks/coach benchmarks)
