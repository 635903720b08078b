#include <cstdio>
int n,m,tot;
char g[9][9];
int col[9];
void go(int st,int left)
{
	if(left==0)
	{
		tot++;
		return;
	}
	for(int i=st;i<n;i++)
		for(int j=0;j<n;j++)
			if(g[i][j]=='#'&&col[j]==0)
			{
				col[j]=1; // 标记这一列
				go(st+1,left-1);
				col[j]=0; // 回溯
			}
}
int main()
{
	while(scanf("%d%d",&n,&m)==2)
	{
		if(n==-1&&m==-1)break;
		for(int i=0;i<n;i++)scanf("%s",g[i]);
		tot=0;
		go(0,m);
		printf("%d\n",tot);
	}
	return 0;
}
