from hypothesis import settings

# The same examples on every run, and no clock to fail on a busy machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
