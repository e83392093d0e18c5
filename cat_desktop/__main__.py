import sys

from cat_desktop.cli.main import main

sys.exit(main())
