package conn

import (
	"cmp"
	"context"

	"k8s.io/client-go/rest"
)

// WarningsOf returns what sends the server's warnings to the handler of config, or else to client-go's log.
func WarningsOf(config *rest.Config) func(text string) {
	const code, agent = 299, "-" // What the API server puts in every warning.
	if handler := config.WarningHandlerWithContext; handler != nil {
		return func(text string) { handler.HandleWarningHeaderWithContext(context.Background(), code, agent, text) }
	}
	handler := cmp.Or[rest.WarningHandler](config.WarningHandler, rest.WarningLogger{})
	return func(text string) { handler.HandleWarningHeader(code, agent, text) }
}
