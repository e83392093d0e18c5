"""Rendering of items on screen and paper: typeset text, figures and answer inputs."""
