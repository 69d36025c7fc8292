package crcache

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"

	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	ctrlcache "sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/kube"
)

// refusals names every option that is set and cannot work.
func refusals(opts ctrlcache.Options) error {
	var errs []error
	refuse := func(option, reason string) {
		errs = append(errs, fmt.Errorf("the option %s is not supported: %s; leave it unset", option, reason))
	}
	checkBookmarks := func(option string, enabled *bool) {
		if enabled != nil && !*enabled {
			refuse(option, "watches always ask for bookmarks, which no handler sees")
		}
	}
	checkNamespaces := func(option string, configs map[string]ctrlcache.Config) {
		for namespace, config := range configs {
			checkBookmarks(fmt.Sprintf("%s[%q].EnableWatchBookmarks", option, namespace), config.EnableWatchBookmarks)
		}
	}

	if opts.NewInformer != nil {
		refuse("NewInformer", "this cache takes the place of client-go's informers")
	}
	if opts.HTTPClient != nil && opts.HTTPClient.Jar != nil {
		refuse("HTTPClient.Jar", "only the client's Transport and Timeout are used")
	}
	checkBookmarks("DefaultEnableWatchBookmarks", opts.DefaultEnableWatchBookmarks)
	checkNamespaces("DefaultNamespaces", opts.DefaultNamespaces)
	for obj, by := range opts.ByObject {
		checkBookmarks(fmt.Sprintf("ByObject[%T].EnableWatchBookmarks", obj), by.EnableWatchBookmarks)
		checkNamespaces(fmt.Sprintf("ByObject[%T].Namespaces", obj), by.Namespaces)
	}
	return errors.Join(errs...)
}

// withDefaults fills in the HTTP client, scheme, mapper and watch error handler.
func withDefaults(config *rest.Config, opts ctrlcache.Options) (ctrlcache.Options, error) {
	if config == nil {
		return opts, errors.New("no client configuration")
	}
	var err error
	if opts.HTTPClient == nil {
		if opts.HTTPClient, err = rest.HTTPClientFor(config); err != nil {
			return opts, fmt.Errorf("make an HTTP client: %w", err)
		}
	}
	if opts.Mapper == nil {
		if opts.Mapper, err = apiutil.NewDynamicRESTMapper(config, opts.HTTPClient); err != nil {
			return opts, fmt.Errorf("make a REST mapper: %w", err)
		}
	}
	if opts.DefaultWatchErrorHandler == nil {
		opts.DefaultWatchErrorHandler = toolscache.DefaultWatchErrorHandler
	}
	opts.Scheme = cmp.Or(opts.Scheme, scheme.Scheme)
	return opts, nil
}

// connect returns a client that goes through opts.HTTPClient. That one's transport
// has the credentials and TLS already, so they are not taken from config again.
func connect(config *rest.Config, opts ctrlcache.Options) (*kube.Client, error) {
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, fmt.Errorf("the server's address: %w", err)
	}
	return kube.Connect(&rest.Config{
		Host:      server.String(),
		UserAgent: config.UserAgent,
		Transport: cmp.Or(opts.HTTPClient.Transport, http.DefaultTransport),
		Timeout:   cmp.Or(opts.HTTPClient.Timeout, config.Timeout),

		DisableCompression: config.DisableCompression,
	}, kube.Options{Scheme: opts.Scheme, Warn: conn.WarningsOf(config)})
}
