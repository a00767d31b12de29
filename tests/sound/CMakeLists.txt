twenty48_add_tests(sound SOURCES mixer_test.cpp speaker_test.cpp LIBRARIES twenty48_sound)
