"""The page's fixed text, by the keys of web/src/texts.ts. The page fills in any `{field}`."""

from cat_desktop.services.wording.localization import tr
from cat_desktop.services.wording.warm_up import get_typing_tips


def get_page_texts() -> dict[str, str]:
    """Return the text in the host's language."""
    return {
        "about": tr("Licences"),
        "back": tr("Back"),
        "cancel": tr("Cancel"),
        "check": tr("Check"),
        "checkPassed": tr(
            "This device can join. That was a check of the room, so there is no test."
        ),
        "checking": tr("Checking…"),
        "codeInstructions": tr("Type the code that your teacher shows."),
        "cursorLeft": tr("Move left"),
        "cursorRight": tr("Move right"),
        "delete": tr("Delete"),
        "dontKnow": tr("I don't know"),
        "dropAnswer": tr("You have started an answer. Press “I don't know” again to drop it."),
        "ended": tr("This sitting has ended."),
        "exerciseDone": tr("That's it. Here is another."),
        "exerciseNote": tr(
            "This does not count. Under the box you can see how your typing is read."
        ),
        "finished": tr("You have finished"),
        "graphKeys": tr(
            "With the keyboard: Space adds a point, or goes to the next one. "
            "The arrow keys move it, and Backspace removes it."
        ),
        "join": tr("Join"),
        "joinTitle": tr("Join with a code"),
        "keyboard": tr("Use the keyboard"),
        "keypad": tr("Maths keypad"),
        "largerText": tr("Larger text"),
        "loading": tr("Getting your test ready…"),
        "maxLength": tr("An answer can have {max_length} characters at most."),
        "moveDown": tr("Move {entry} down"),
        "moveUp": tr("Move {entry} up"),
        "noAnswer": tr("No answer"),
        "noName": tr("No name matches. Check the spelling, or ask your teacher."),
        "noPoints": tr("No points."),
        "offline": tr("The teacher's computer cannot be reached. Check the Wi-Fi, and try again."),
        "options": tr("Options"),
        "outage": tr(
            "The teacher's computer cannot be reached. Keep working on this question. "
            "Your clock stops while an answer waits to be sent."
        ),
        "pin": tr("PIN for {name}"),
        "point": tr("Point {number}: x is {x}, y is {y}."),
        "readAs": tr("Read as"),
        "ready": tr("You are ready"),
        "resetGraph": tr("Start again"),
        "saving": tr("Saving…"),
        "searchNames": tr("Type your name, or pick it below"),
        "signOut": tr("Sign out"),
        "signOutDetail": tr("Your last answer has not reached your teacher yet, and will be lost."),
        "skills": tr("Your skills"),
        "skillsCaveat": tr(
            "These are estimates from your answers in this test. They are not a grade."
        ),
        "skillsSoFar": tr("Your skills so far"),
        "skipPractice": tr("Skip the practice"),
        "smallerText": tr("Smaller text"),
        "start": tr("Start"),
        "startTest": tr("Start the test"),
        "submit": tr("Submit answer"),
        "theme": tr("Dark or light colours"),
        "timeLeft": tr("{time} left"),
        "timeWarning": tr("Less than two minutes are left."),
        "tips": get_typing_tips(),
        "tipsMenu": tr("How to type maths"),
    }
