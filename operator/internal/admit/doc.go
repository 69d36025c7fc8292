// Package admit calls a controller's Default and Validate on an object of any version of
// its kind. It makes no request, so the webhooks and operatortest share it.
package admit
