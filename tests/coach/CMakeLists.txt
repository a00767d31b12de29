twenty48_add_tests(coach
    SOURCES ../benchmarks/coach/people.cpp ../benchmarks/coach/planted_habits.cpp
    LIBRARIES twenty48_coach_training
)
