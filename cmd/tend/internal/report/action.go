package report

import (
	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
)

// These are the widths of the longest action, and of its [intent].
const (
	actionWidth = len(apply.Configured)
	intentWidth = len("to configure")
)

// actions returns all actions, in the order in which a person is shown them:
// what most needs a look comes last, next to the prompt.
func actions() []apply.Action {
	return []apply.Action{
		apply.Created, apply.Adopted, apply.Configured, apply.Replaced, apply.Deleted,
		apply.Unchanged, apply.Skipped, apply.Held, apply.Failed,
	}
}

func styleOf(a apply.Action) console.Style {
	switch a {
	case apply.Created, apply.Adopted:
		return console.Green
	case apply.Configured, apply.Replaced:
		return console.Cyan
	case apply.Deleted, apply.Failed:
		return console.Red
	case apply.Held, apply.Skipped:
		return console.Yellow
	default:
		return console.Plain
	}
}

// intent words an action that has not happened, so that the summary of a dry run
// cannot be taken for that of a real one.
func intent(a apply.Action) string {
	switch a {
	case apply.Created:
		return "to create"
	case apply.Adopted:
		return "to adopt"
	case apply.Configured:
		return "to configure"
	case apply.Replaced:
		return "to replace"
	case apply.Deleted:
		return "to delete"
	default:
		return string(a)
	}
}

func having(a apply.Action, changes []apply.Change) []apply.Change {
	return filter(changes, func(c apply.Change) bool { return c.Action == a })
}
