"""Alembic runs this file to migrate, on the connection that `upgrade` hands it."""

from alembic import context

from chaguan.hall.store.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
