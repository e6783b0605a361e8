"""Builds the browser's runtime: python -m platforms.web"""
