"""JupyterHub for a school. jupyterhub.md, beside this file, explains it."""

import sys
from pathlib import Path

c = get_config()  # noqa: F821
programs = Path(sys.executable).parent

# Put an HTTPS proxy in front of this address: pupils type passwords.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.JupyterHub.active_server_limit = 120

# Each pupil signs in with their own account on this computer, and runs code as that account.
c.PAMAuthenticator.allowed_groups = {"pupils"}

# On each start, copy in any lesson that the pupil lacks. Their own work is never overwritten.
start = (
    f'{programs}/wordgames lab lessons --copy-only && exec {programs}/jupyterhub-singleuser "$@"'
)
c.Spawner.cmd = ["/bin/sh", "-c", start, "sh"]
c.Spawner.default_url = "/voila/tree/lessons"
c.Spawner.args = [
    "--VoilaConfiguration.template=wordgames",
    "--MappingKernelManager.cull_idle_timeout=900",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]

# Stop a pupil's server after an hour without use.
culler = [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=3600"]
c.JupyterHub.services = [{"name": "culler", "command": culler}]
scopes = ["list:users", "read:users:activity", "read:servers", "delete:servers"]
c.JupyterHub.load_roles = [{"name": "culler", "scopes": scopes, "services": ["culler"]}]
