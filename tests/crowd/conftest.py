from tests.chaos.conftest import host, zygote  # noqa: F401
