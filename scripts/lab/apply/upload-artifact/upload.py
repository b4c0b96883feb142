import base64
import io
import json
import zipfile
from os import environ
from pathlib import Path
from urllib.request import Request, urlopen

archive = io.BytesIO()
with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
    for file in Path(environ["FOLDER"]).iterdir():
        zipped.write(file, file.name)

repository = json.loads(Path(environ["GITHUB_EVENT_PATH"]).read_text())["repository"]
run = {
    "id": int(environ["GITHUB_RUN_ID"]),
    "event": environ["GITHUB_EVENT_NAME"],
    "path": environ["GITHUB_WORKFLOW_REF"],
    "head_branch": environ["GITHUB_REF_NAME"],
    "head_sha": environ["GITHUB_SHA"],
    "repository": repository,
    "head_repository": repository,
}
content = base64.b64encode(archive.getvalue()).decode()
artifact = {"name": environ["NAME"], "isZipped": True, "expired": False, "base64": content, "run": run}

state = environ["GITHUB_API_URL"] + "/_state"
artifacts = json.load(urlopen(state))["artifacts"] + [artifact]
urlopen(Request(state, json.dumps({"artifacts": artifacts}).encode(), method="PATCH"))
