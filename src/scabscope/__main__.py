"""`python -m scabscope`."""

from scabscope.cli import main

if __name__ == "__main__":
    main()
