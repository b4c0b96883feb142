name: Stand-in for actions/upload-artifact
description: Zips a folder, and gives it to the stand-in for GitHub as an artifact of this run.
inputs:
  name:
    description: The artifact's name.
  path:
    description: The folder.
  overwrite:
    description: Unused.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FOLDER: ${{ inputs.path }}
      run: python "$GITHUB_ACTION_PATH/upload.py"
