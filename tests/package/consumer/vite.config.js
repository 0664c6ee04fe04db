// Strict mode mounts twice only in React's development build.
export default { define: { "process.env.NODE_ENV": '"development"' } };
