// Package webhook serves an operator's admission and conversion webhooks, and keeps what
// the API server needs to call them.
//
// Every replica serves, with the certificate of one Secret, and at its start mends what
// would keep it from being called. All other writes are the leader's. In a rolling update,
// old and new replicas thus do not undo each other's configurations.
//
// Webhooks behind a Service outlast the process. Those at any other address are taken for a
// developer's: they are installed only once the API server has shown that it reaches them,
// never in place of a Service, and are removed at the end.
package webhook
