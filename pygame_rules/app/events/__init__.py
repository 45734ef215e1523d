"""Everything that can happen to the page, as plain values. docs/events.md lists them.

A class's name is its event's `type` in JSON: `OpenSaved` is "open-saved". Only `results` never come from
the browser.
"""
