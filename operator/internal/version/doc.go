// Package version converts the objects of one kind between its versions, by way of the
// one that its controller works on, the hub. It makes no request.
package version
