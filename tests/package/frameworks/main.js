// What the tests call in the page. Nothing defines the element until they ask for it.

import { createElement, StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot, hydrateRoot } from "react-dom/client";
import * as reactServer from "react-dom/server";
import { createApp, createSSRApp, h, nextTick, shallowRef } from "vue";
import * as vueServer from "vue/server-renderer";

/** `showRecipe` mounts the docs' component. `mount` renders one tag, and gives a function that changes its props. */
window.frameworks = {
  React: {
    async showRecipe(container, isFromServer) {
      const { Figure } = await import("./Figure.tsx");
      const app = createElement(StrictMode, null, createElement(Figure));
      if (!isFromServer) return createRoot(container).render(app);
      container.innerHTML = reactServer.renderToString(app);
      flushSync(() => hydrateRoot(container, app));
    },
    async mount(container, props, isFromServer) {
      const first = createElement("bfs-board", props);
      if (isFromServer) container.innerHTML = reactServer.renderToString(first);
      const root = isFromServer ? flushSync(() => hydrateRoot(container, first)) : createRoot(container);
      const render = (next) => flushSync(() => root.render(createElement("bfs-board", next)));
      if (isFromServer) await new Promise((resolve) => setTimeout(resolve));
      else render(props);
      return render;
    },
  },
  Vue: {
    async showRecipe(container, isFromServer) {
      const { default: Figure } = await import("./Figure.vue");
      if (isFromServer) container.innerHTML = await vueServer.renderToString(createSSRApp(Figure));
      (isFromServer ? createSSRApp : createApp)(Figure).mount(container);
    },
    async mount(container, props, isFromServer) {
      const current = shallowRef(props);
      const component = { render: () => h("bfs-board", current.value) };
      if (isFromServer) container.innerHTML = await vueServer.renderToString(createSSRApp(component));
      (isFromServer ? createSSRApp : createApp)(component).mount(container);
      return (next) => {
        current.value = next;
        return nextTick();
      };
    },
  },
};

window.defineElement = () => import("bfs-board/element");
