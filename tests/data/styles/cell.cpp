#include<iostream>
using namespace std;
char g[8][8];
bool R[8],C[8];
int n,m,sum;
void go(int p,int t){
	if(t==m){sum++;return;}
	if(p==n*n)return;
	int x=p/n;
	int y=p%n;
	if(g[x][y]=='#'&&!R[x]&&!C[y]){
		R[x]=true;C[y]=true;
		go(p+1,t+1);
		R[x]=false;C[y]=false;
	}
	go(p+1,t);
}
int main(){
	while(cin>>n>>m){
		if(n==-1)break;
		for(int i=0;i<n;i++)
			for(int j=0;j<n;j++)
				cin>>g[i][j];
		sum=0;
		go(0,0);
		cout<<sum<<endl;
	}
}
